from foxnet.cli import main

main(prog_name="foxnet")
