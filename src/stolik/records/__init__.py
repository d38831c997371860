"""Reading records as people save them, and replaying them."""
