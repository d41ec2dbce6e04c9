package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cubber/internal/aim"
	"cubber/internal/load"
	"cubber/model"
	"cubber/model/solve"
)

type solver struct {
	algorithm, to string
	json, pickups bool
}

// solution is what solve prints.
type solution struct {
	Solvable   bool   `json:"solvable"`
	Moves      int    `json:"moves"`
	Optimal    bool   `json:"optimal"`
	Route      string `json:"route"`
	LowerBound int    `json:"lower_bound"`
	Explored   int    `json:"explored,omitempty"`
	Reason     string `json:"reason,omitempty"`

	to   *model.Cell // where a search leads; nil for a route that wins the level
	task string      // what a route that wins does
}

func solveCommand() *cobra.Command {
	var s solver
	cmd := &cobra.Command{
		Use:   "solve FILE",
		Short: "Find the shortest route through a map",
		Long: "Find the shortest route through a map: to every collectible and then the exit. In a .cub\n" +
			"without an exit it goes to the farthest cell.\n" +
			"With --algorithm or --to, go to one cell and collect nothing.",
		Args: arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error { return s.run(cmd.Context(), args[0]) },
	}
	flags := cmd.Flags()
	flags.StringVar(&s.algorithm, "algorithm", "", fmt.Sprintf("the `NAME` of a search, one of %v (default: bfs)", solve.Algorithms()))
	flags.StringVar(&s.to, "to", "", "the cell `X,Y` to search for (default: the exit, or else the farthest cell)")
	flags.BoolVar(&s.pickups, "pickups", false, "in a .cub without an exit, take every pickup")
	flags.BoolVar(&s.json, "json", false, "print a JSON object")
	cmd.MarkFlagsMutuallyExclusive("pickups", "algorithm")
	cmd.MarkFlagsMutuallyExclusive("pickups", "to")
	return cmd
}

func (s *solver) run(ctx context.Context, path string) error {
	if s.algorithm != "" && !slices.Contains(solve.Algorithms(), solve.Algorithm(s.algorithm)) {
		return fmt.Errorf("there is no algorithm %q; choose one of %v", s.algorithm, solve.Algorithms())
	}
	if _, ok := parsePair(s.to, ","); s.to != "" && !ok {
		return fmt.Errorf("--to %s is not a cell; give X,Y counted from 0, such as 3,1", s.to)
	}
	m, err := openMap(load.Request{Path: path})
	if err != nil {
		return err
	}
	level := m.Level
	reportErrors(path, level, withInitAdvice(level, model.Validate(m.Checked()).Problems))

	find, goal := s.search, aim.Of(level)
	if goal == aim.ReachExit && s.algorithm == "" && s.to == "" || goal == aim.TakePickups && s.pickups {
		find = par
	}
	found, err := find(ctx, level)
	if err != nil {
		return err
	}
	if s.json {
		printJSON(found)
	} else {
		fmt.Fprintf(stdout, "%s: %v\n", printable(path), found)
	}
	if !found.Solvable {
		return statusInvalid
	}
	return nil
}

func par(ctx context.Context, level *model.Level) (solution, error) {
	route, err := solve.Par(ctx, level)
	found := solutionOf(route)
	found.task = taskOf(level)
	return found, err
}

func taskOf(level *model.Level) string {
	if aim.Of(level) == aim.TakePickups {
		return "take every pickup"
	}
	for range level.Find(model.Collectible) {
		return "collect everything and leave"
	}
	return "reach the exit"
}

func (s *solver) search(ctx context.Context, level *model.Level) (solution, error) {
	from, _, ok := level.Start()
	if !ok {
		return solution{Reason: "the level has no player"}, nil
	}
	point, chosen := parsePair(s.to, ",")
	to := model.Cell(point)
	if !chosen {
		to, _ = solve.Goal(level)
	}
	algorithm := solve.Algorithm(cmp.Or(s.algorithm, string(solve.BFS)))
	search, err := solve.Find(ctx, level, algorithm, from, to)
	if err != nil {
		return solution{}, err
	}
	fewest, reachable := solve.Distances(level).At(to)
	route := solve.Route{LowerBound: fewest}
	switch {
	case search.Outcome == solve.Found:
		route.Solvable, route.Path, route.Optimal = true, search.Path, len(search.Path)-1 == fewest
	case reachable:
		route.Reason = fmt.Sprintf("the wall follower goes in circles, but there is a route to cell %v", to)
	default:
		route.Reason = fmt.Sprintf("cell %v cannot be reached", to)
	}
	found := solutionOf(route)
	found.to, found.Explored = &to, len(search.Explored)
	return found, nil
}

func solutionOf(r solve.Route) solution {
	return solution{Solvable: r.Solvable, Moves: r.Moves(), Optimal: r.Optimal, Route: r.Letters(), LowerBound: r.LowerBound, Reason: r.Reason}
}

func (s solution) String() string {
	if !s.Solvable {
		return "no route: " + s.Reason
	}
	facts := []string{s.length(), s.quality()}
	if s.Explored > 0 {
		facts = append(facts, fmt.Sprintf("cells explored: %d", s.Explored))
	}
	return strings.Join(facts, "; ") + "\n" + s.Route
}

func (s solution) length() string {
	switch {
	case s.to == nil && s.Moves == 1:
		return fmt.Sprintf("1 move to %s", s.task)
	case s.to == nil:
		return fmt.Sprintf("%d moves to %s", s.Moves, s.task)
	case s.Moves == 1:
		return fmt.Sprintf("1 move to cell %v", *s.to)
	}
	return fmt.Sprintf("%d moves to cell %v", s.Moves, *s.to)
}

func (s solution) quality() string {
	switch {
	case s.Optimal:
		return "this is the shortest route"
	case s.to != nil:
		return fmt.Sprintf("the shortest route has %d", s.LowerBound)
	}
	return fmt.Sprintf("a shorter route may exist, but it has at least %d moves", s.LowerBound)
}
