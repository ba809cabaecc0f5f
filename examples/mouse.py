# A flood-fill micromouse, which learns the walls as it goes. It runs in mms too. See docs/solvers.md.
#   mazemates run micromouse.txt --program "python3 mouse.py"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # north, east, south, west; (0, 0) is the bottom left


def ask(command):
    print(command, flush=True)
    return input()


def beside(square, side):
    return (square[0] + STEPS[side][0], square[1] + STEPS[side][1])


def flood():
    """Each square's distance from the middle, if there are no walls but those seen so far."""
    distances = dict.fromkeys(middle, 0)
    queue = list(middle)
    for square in queue:
        for side in range(4):
            x, y = other = beside(square, side)
            if 0 <= x < width and 0 <= y < height and other not in distances and (square, side) not in walls:
                distances[other] = distances[square] + 1
                queue.append(other)
    return distances


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
middle = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
here, heading, walls = (0, 0), 0, set()

while here not in middle:
    for turns, question in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
        side = (heading + turns) % 4
        if ask(question) == "true":
            walls |= {(here, side), (beside(here, side), (side + 2) % 4)}
            print("setWall", *here, "nesw"[side])
    distances = flood()
    if here not in distances:
        break
    print("setColor", *here, "c")
    print("setText", *here, distances[here])
    exits = [side for side in range(4) if (here, side) not in walls]
    best = min(exits, key=lambda side: (distances[beside(here, side)], side != heading))
    for turn in [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]][(best - heading) % 4]:
        ask(turn)
    ask("moveForward")
    here, heading = beside(here, best), best
