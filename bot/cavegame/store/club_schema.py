"""The club's tables as they are today. A change here needs a migration, as in `schema.py`."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, String, Table, Text  # noqa: F401

from cavegame.store.schema import metadata  # noqa: F401

# CLAN


# SAGA


# DAILY


# RATINGS


# SEASON
