"""Where the `muster` command starts.

Python runs the command's script again in each child process. The site is imported only when the
command is called, so that Typst's process starts without it.
"""


def main() -> None:
    from app.cli import cli

    cli()


if __name__ == "__main__":
    main()
