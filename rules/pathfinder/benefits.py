"""The optional rule by which a caster turns a condition to advantage: the rule of both d20 games."""

from meneuse.rules.d20.conditions.table import Benefit, BenefitTable, benefits

__all__ = ["Benefit", "BenefitTable", "benefits"]
