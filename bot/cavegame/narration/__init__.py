"""What every game shares of turning facts into words."""
