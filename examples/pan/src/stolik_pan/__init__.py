"""Pan: 24 cards, 9 to ace. The last to hold cards loses."""
