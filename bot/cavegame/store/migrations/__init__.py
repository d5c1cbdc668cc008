"""Alembic migrations of the tables. Snapshots have upgraders of their own."""
