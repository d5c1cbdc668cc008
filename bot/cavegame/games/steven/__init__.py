"""Steven's Rules for toy soldiers."""
