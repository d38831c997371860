"""Hints, reviews, lessons and card memory. All of them work from one seat's view."""
