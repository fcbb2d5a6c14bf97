from rushlight.cli import main

main()
