"""What outlasts a game: clans, sagas, the daily hunt, ratings and seasons."""
