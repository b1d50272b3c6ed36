### Bots, opponents and the coach.
