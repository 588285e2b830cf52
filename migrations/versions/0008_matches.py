"""Matches: a game's invitation, and what it knows of its opponent's game"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "match",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("invitation", sa.String(), nullable=True),
        sa.Column("their_link", sa.String(), nullable=True),
        sa.Column("their_report", sa.String(), nullable=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_match_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_match")),
        sa.UniqueConstraint("game_id", name=op.f("uq_match_game_id")),
        sa.UniqueConstraint("invitation", name=op.f("uq_match_invitation")),
        sa.UniqueConstraint("their_link", name=op.f("uq_match_their_link")),
    )
