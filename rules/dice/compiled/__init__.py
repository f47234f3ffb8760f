"""An expression as the source of one Python loop, which rolls it with no tree to walk and no record to keep.

That source is made of whole numbers and of this package's own words, never of a user's text.
"""
