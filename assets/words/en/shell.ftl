### Notices about saving and faults, the backup, and files.
