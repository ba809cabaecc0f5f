# Breadth-first search, step for step as Mazemates does it. See docs/solvers.md.
#   mazemates run maze.txt --program "python3 solver.py"
# Standard output is for commands. Print anything else with file=sys.stderr.
from collections import deque

STEPS = [(0, -1), (0, 1), (1, 0), (-1, 0)]  # north, south, east, west

print("maze", flush=True)
width, height = map(int, input().split())
rows = [input() for _ in range(height)]
cells = {(x, y): rows[y][x] for y in range(height) for x in range(width) if rows[y][x] != "#"}
start = next(cell for cell in cells if cells[cell] == "S")
goal = next((cell for cell in cells if cells[cell] == "G"), start)

queue = deque([start])
came_from = {start: None}
visited = set()
print("add", *start)

while queue:
    cell = queue.popleft()
    if cell == goal:
        break
    if cell in visited:
        continue
    visited.add(cell)
    print("visit", *cell)
    for dx, dy in STEPS:
        neighbor = (cell[0] + dx, cell[1] + dy)
        if neighbor in cells and neighbor not in visited:
            came_from.setdefault(neighbor, cell)
            queue.append(neighbor)
            print("add", *neighbor)

if goal in came_from:
    trail = [goal]
    while trail[-1] != start:
        trail.append(came_from[trail[-1]])
    print("trail", *(f"{x} {y}" for x, y in reversed(trail)))
else:
    print("noTrail")
