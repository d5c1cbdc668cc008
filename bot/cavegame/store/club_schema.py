"""The club's tables as they are today. A change here needs a migration, as in `schema.py`."""

# CLAN


# SAGA


# DAILY


# RATINGS


# SEASON
