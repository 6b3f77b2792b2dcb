"""Finding files on a disk, and writing them safely."""
