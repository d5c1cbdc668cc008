"""Steven's Rules, played with a finger."""
