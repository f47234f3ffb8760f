"""What `mj rule` finds besides the commands."""

from meneuse.cli.declare import N_, Topic

TOPICS = (
    Topic(
        name="destiny",
        title=N_("Destiny"),
        summary=N_(
            "Every character has 9 Destiny points, played or not; animals have none unless magical. What "
            "they buy is lost."
        ),
        headings=("Le Destin",),
        keywords="fate points destins",
    ),
)
