"""Exact odds, in whole weights over one denominator.

`expressions` serves `Expression.odds`, and `rules` serves `dice.odds`. The other modules are their arithmetic, which
`cost` prices.
"""
