"""The touch table: a front end for browsers."""
