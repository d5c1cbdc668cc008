from cavegame_cli import main

main()
