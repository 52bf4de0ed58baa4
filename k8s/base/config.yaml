# medjudge's own settings: docs/configuration.md lists them all.
version: 1
# Kubernetes takes some seconds to stop sending to a pod that it has told to stop.
shutdown_delay_seconds: 10
# If you raise the delay or the deadline, raise terminationGracePeriodSeconds as much.
deadline_seconds: 110
max_connection_seconds: 30
# 512 MiB, so that a full queue fits within the memory limit beside the workers.
max_queued_bytes: 536870912
