"""Teams, owners and rosters"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "faction",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("version", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("heading", sa.String(), nullable=False),
        sa.Column("aliases", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("rest", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_faction")),
        sa.UniqueConstraint("slug", "version", name=op.f("uq_faction_slug")),
    )
    op.create_table(
        "owner",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_owner")),
    )
    op.create_table(
        "equipment",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("faction_id", sa.Integer(), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rest", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["faction_id"], ["faction.id"], name=op.f("fk_equipment_faction_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_equipment")),
    )
    with op.batch_alter_table("equipment", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_equipment_faction_id"), ["faction_id"], unique=False)

    op.create_table(
        "operative",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("faction_id", sa.Integer(), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rest", sa.String(), nullable=False),
        sa.Column("apl", sa.Integer(), nullable=False),
        sa.Column("move", sa.Integer(), nullable=False),
        sa.Column("save", sa.Integer(), nullable=False),
        sa.Column("wounds", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["faction_id"], ["faction.id"], name=op.f("fk_operative_faction_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_operative")),
    )
    with op.batch_alter_table("operative", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_operative_faction_id"), ["faction_id"], unique=False)

    op.create_table(
        "owner_key",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["owner.id"], name=op.f("fk_owner_key_owner_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_owner_key")),
    )
    with op.batch_alter_table("owner_key", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_owner_key_owner_id"), ["owner_id"], unique=False)

    op.create_table(
        "ploy",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("faction_id", sa.Integer(), nullable=False),
        sa.Column("slug", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("rest", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["faction_id"], ["faction.id"], name=op.f("fk_ploy_faction_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_ploy")),
    )
    with op.batch_alter_table("ploy", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_ploy_faction_id"), ["faction_id"], unique=False)

    op.create_table(
        "roster",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("link", sa.String(), nullable=False),
        sa.Column("owner_id", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("document", sa.String(), nullable=False),
        sa.Column("sheet", sa.String(), nullable=True),
        sa.Column("last_tap", sa.String(), nullable=False),
        sa.Column("changed_at", sa.Float(), nullable=False),
        sa.Column("deleted_at", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(
            ["owner_id"], ["owner.id"], name=op.f("fk_roster_owner_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_roster")),
        sa.UniqueConstraint("link", name=op.f("uq_roster_link")),
    )
    with op.batch_alter_table("roster", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_roster_deleted_at"), ["deleted_at"], unique=False)
        batch_op.create_index(batch_op.f("ix_roster_owner_id"), ["owner_id"], unique=False)

    op.create_table(
        "step",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("roster_id", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("document", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["roster_id"], ["roster.id"], name=op.f("fk_step_roster_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_step")),
    )
    with op.batch_alter_table("step", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_step_roster_id"), ["roster_id"], unique=False)

    op.create_table(
        "weapon",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("operative_id", sa.Integer(), nullable=False),
        sa.Column("weapon", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("melee", sa.Boolean(), nullable=False),
        sa.Column("attacks", sa.Integer(), nullable=False),
        sa.Column("hit", sa.Integer(), nullable=False),
        sa.Column("normal_damage", sa.Integer(), nullable=False),
        sa.Column("critical_damage", sa.Integer(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["operative_id"],
            ["operative.id"],
            name=op.f("fk_weapon_operative_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_weapon")),
    )
    with op.batch_alter_table("weapon", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_weapon_operative_id"), ["operative_id"], unique=False)
