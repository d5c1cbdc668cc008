"""Steven's Rules in pictures: plastic soldiers on the kitchen table."""
