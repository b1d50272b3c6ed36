//! What bots, opponents and the coach have to say.
