"""Exact odds, in whole weights over one denominator. `dice.odds` and `Expression.odds` are the way in."""
