signatures:
  error_line:
    in: container-log
    condition: any
    where: >-
      emitter not in ("daemon", "kernel", "system") and (level in ("error", "fatal") or level == "unstated"
      and (by_pattern or condition in ("EEXIST", "ENOENT", "NO_COMMAND", "NO_LIBRARY") and (like(path, "/*", "./*") or known(command))))
    each: container
    label: an error
    match: ["Error response from daemon: ", "[cont-init.d] *: exited 1", "cont-init: info: * exited 1", "error while loading shared libraries: ", "my_init* failed with status "]
    except: [No such container, " is restarting", Error pulling image]
    examples:
      - "till: error while loading shared libraries: libpq.so.5: ELF load command alignment not page-aligned"
  exit_reported:
    in: client
    each: container
    label: a dependency that exited
    match: ["dependency failed to start: container {subject} exited ({code})", 'service "{subject}" didn*t complete successfully: exit {code}']
    except: ["exited (0)", "exited (137)"]
    examples: ["dependency failed to start: container till-db-1 exited (3)", "service \"schema\" didn't complete successfully: exit 2"]

values:
  exit_meaning:
    each: container
    label: meaning of its exit code
    is: >-
      "Docker could not run it" if surely(could_not_start) or last_exit in (125, 128) else "the program's own error" if last_exit < 125
      else "its command could not be run" if last_exit == 126 else "its command was not found" if last_exit == 127
      else "the program's own error, or the daemon or host stopped under it" if last_exit == 255
      else "a signal, whose number is the code less 128" if last_exit < 160 else "the program's own error"
  last_words: {each: container, label: last words, is: "first(log.error_line.lines if surely(said_why) else output.last_lines, output.last_lines)"}

symptoms:
  # A pasted line with no owner may be the client's, or that of a tool on the host.
  is_named: {each: container, when: name != "a container"}
  said_why: {each: container, when: log.error_line.later_lines < log.came_up.later_lines or log.error_line and not known(log.came_up)}
  # 137 is a kill, which has causes of its own.
  gave_up: {each: container, when: exited_badly and exit.code != 137 and not surely(looping)}

container.failed:
  each: container
  summary: a container that failed for a reason of its own
  title: "{name} exited with code {last_exit}"
  severity: critical
  signs:
    - confirmed: could_not_start
      title: "Docker could not start {name}"
    - confirmed: looping and last_exit not in (0, 137) and (said_why or known(log.error_line))
      title: "{name} exits with code {last_exit} each time that it starts"
    - confirmed: gave_up and is_service
    - confirmed: gave_up
      severity: warning
    - confirmed: log.exit_reported
      title: "{name} exited with code {log.exit_reported.code}, and what depends on it did not start"
    - likely: said_why and not known(running) and is_named
      severity: warning
      title: "{name} reports an error that no rule knows"
      last_resort: true
    - likely: said_why and not known(running) and not surely(log.error_line.line == daemon.log.cannot_connect.line)
      severity: warning
      title: "The text holds an error that no rule knows, and does not say what printed it"
      last_resort: true
  hint: events.unstarted_age < $errors_recent
  ruled_out_by: running and not surely(looping) or ended_well or stopped_on_request or state == "created" and start_error == ""
  show: ["{last_words}", "exit code {last_exit}: {exit_meaning}"]
  past: ended_long_ago
  age: exit.age
  priority: 65
  vague: true
  leads_to: container-exit
  follows:
    - container-exit
    - {outcome: service-errors, when: "any(dependencies, name == cause.name)"}
  complaints: [wont-start, killed]
  examples:
    - name: left Created with an error, however long ago
      facts: {container: {web: {state: created, running: false, start_error: "failed to create task: no luck", age: 90d, restart_policy: "no"}}}
      severity: critical
      commands: [State.Error]
    - name: a loop is the effect of its last error
      facts: {container: {web: {state: restarting, running: false, restarts: 9, exit.code: 3}}}
      logs: {container-log: [{of: web, line: "FATAL: the price list has expired"}]}
      effects: [container.restart-loop]
    - name: a service that exited, and the one that needs it
      facts:
        container:
          api: {state: restarting, running: false, restarts: 9, exit.code: 1, dependencies: [db]}
          db: {state: exited, running: false, exit.code: 1, exit.age: 5min, restarts: 0, restart_policy: "no", compose.job: false}
          mailer: {state: restarting, running: false, restarts: 9, exit.code: 1, dependencies: []}
      subject: db
      effects: [{id: container.dependency-not-running, subject: api}]
      expect: {findings: [{id: container.restart-loop, subject: mailer, rank: 2}]}
    - name: a container with no restart policy that has just failed
      facts: {container: {try: {state: exited, running: false, exit.code: 2, exit.age: 3min, restarts: 0, restart_policy: "no"}}}
      severity: warning
    - name: Compose says which dependency exited
      logs: {text: ["dependency failed to start: container till-db-1 exited (1)"]}
      subject: till-db-1
    - name: a pasted error that no rule knows
      text: "TypeError: Cannot read properties of undefined (reading 'price')"
      confidence: likely
      commands: [docker ps -a]
    - name: a pasted error that no rule knows, from a named container
      text: "till-1  | TypeError: Cannot read properties of undefined (reading 'price')"
      subject: till-1
      commands: [docker logs --tail 100 till-1]
    - name: stopped, started again, and failed within the minute
      facts:
        container:
          web: {state: exited, running: false, exit.code: 1, exit.age: 10s, exit.run_time: 5s, restarts: 0, restart_policy: "no", events.signal_age: 30s}
  look_alikes:
    - name: a pasted error that a rule knows
      text: "Error: Cannot find module 'fastify'"
    - name: a pasted error that the program got over
      text: "web-1  | Error: the price list is not there yet\nweb-1  | Listening on 0.0.0.0:3000"
    - name: a program that answers docker stop with exit code 1
      facts:
        container:
          web: {state: exited, running: false, exit.code: 1, exit.age: 1min, restarts: 0, restart_policy: "no", events.signal_age: 62s, start_error: ""}
      outcome: ruled_out
  undecided:
    - name: no exit code
      facts: {container: {web: {running: false}}}
      outcome: not_checked
