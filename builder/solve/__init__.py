"""Making forces legal: building one, completing one and mending one."""
