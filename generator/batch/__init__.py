"""Making many cards: on all cores or a cluster, repeatably, and through crashes."""
