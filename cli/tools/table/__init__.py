"""The rules' tables, and the house rules that override them."""
