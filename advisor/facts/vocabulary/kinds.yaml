# Subjects and their relations. `[kind]` is a relation to many. Every subject also reaches `host` and `daemon`, and
# the host reaches all subjects of a kind by its plural.
host:
  meaning: The machine
  single: true
daemon:
  meaning: The Docker or Podman engine
  single: true
  essential: true
  # With the containerd image store, layers are on `filesystem` and logs stay under the data root.
  # `departed` are the containers that only a log or an event still names.
  relations: {filesystem: filesystem, log_filesystem: filesystem, disk: disk, pool: pool, departed: [container], failures: [failure]}
container:
  plural: containers
  meaning: A container of any runtime, running or not
  essential: true
  identity: [image, compose.project, compose.service]
  relations:
    disk: disk
    disks: [disk]
    processes: [process]
    files: [file]
    image: image
    mounts: [mount]
    project: project
    service: service
    dependencies: [container]
    dependents: [container]
    needs: [container]
    lender: container
    login_server: container
    called: [container]
    top_client: container
    full_server: container
    turned_away: [container]
    waits_for: container
    lock_holder: container
    stuck_mount: mount
    changes: [change]
    empty_mount: mount
    written_mount: mount
    served_mount: mount
    failures: [failure]
failure:
  plural: failures
  meaning: An error line or a stack trace, with its repeats
  relations: {container: container, mount: mount}
image:
  plural: images
  meaning: The image of a container that fails, has stopped or was named
  relations: {containers: [container]}
mount:
  plural: mounts
  meaning: A bind mount, volume or tmpfs in one container
  identity: [source]
  relations: {container: container}
change:
  plural: changes
  meaning: Something that changed around one container, such as a file, its image or the host's packages
  relations: {container: container}
project:
  plural: projects
  meaning: A Compose project
  relations: {services: [service], containers: [container]}
service:
  plural: services
  meaning: A Compose service, named PROJECT/SERVICE
  relations: {project: project, containers: [container]}
process:
  plural: processes
  meaning: A process among the largest users of CPU, memory or I/O, on the host or in a container
  identity: [pid]
  relations: {container: container}
disk:
  plural: disks
  meaning: A whole block device; partitions and stacked devices count towards the disk under them
  identity: [model]
  relations: {containers: [container], filesystems: [filesystem]}
filesystem:
  plural: filesystems
  meaning: A mounted filesystem, named by its mount point
  identity: [device]
  relations: {disk: disk, files: [file], writers: [container]}  # `writers` run, and have a folder of it mounted for writing
file:
  plural: files
  meaning: A container's log, a deleted file that is still open, or a large file or folder
  relations: {container: container, filesystem: filesystem, process: process}
interface:
  plural: interfaces
  meaning: A network interface of the host
pool:
  plural: pools
  meaning: A device-mapper thin pool
  relations: {filesystem: filesystem, disk: disk}
pull:
  plural: pulls
  meaning: An image that was pulled, pushed or tagged with success in the last hour
network:
  plural: networks
  meaning: A Docker network
path:
  plural: paths
  meaning: The way of one connection, named FROM → TO
  # `meant` has the port that the client looks for on its own loopback, `moved` had the address that it dials,
  # `rival` is another project's owner of the name, and `blamed` is the container that stops the connection.
  relations: {client: container, server: container, meant: container, moved: container, rival: container, blamed: container, container: container}
port:
  plural: ports
  meaning: A port of the host that is listened on or published
  relations: {container: container}
