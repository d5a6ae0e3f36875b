"""Pages and teachers' long work. SIZE=server runs them on PostgreSQL and Redis."""
