package cub3d

import (
	"context"
	"fmt"
	"image"
	"math"
	"slices"

	"cubber/export/project"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// Probe learns how the game draws its walls.
func Probe(ctx context.Context, g check.Game) (facts []check.Fact) {
	probes := []struct {
		name  string
		learn func(*tester) check.Fact
	}{
		{"texture size", (*tester).textureSize},
		{"swapped walls", (*tester).swappedWalls},
		{"mirrored walls", (*tester).mirroredWalls},
		{"field of view", (*tester).fieldOfView},
	}
	g.Step("Looking for your game's first picture…")
	t, err := newTester(ctx, g)
	for _, probe := range probes {
		var fact check.Fact
		if err == nil {
			g.Step(fmt.Sprintf("Checking: %s…", probe.name))
			fact = probe.learn(t)
			err = ctx.Err()
		}
		if err != nil {
			fact = check.Fact{Why: check.Explain(err)}
		}
		fact.Name = probe.name
		facts = append(facts, fact)
	}
	return facts
}

func isSquare(size image.Point) bool { return size.X == size.Y }

func (t *tester) textureSize() check.Fact {
	cases, right, wrong := t.sizeCases()
	setTo := func(value string, side int) check.Fact {
		return check.Fact{Value: value, Apply: func(s *project.Settings) { s.TextureSize = side }}
	}
	first := slices.IndexFunc(right, isSquare)
	switch {
	case first >= 0 && slices.ContainsFunc(wrong, isSquare):
		return setTo(fmt.Sprintf("%d pixels", right[first].X), right[first].X)
	case len(right)+len(wrong) < len(cases):
		return check.Fact{Why: cases[slices.IndexFunc(cases, func(c check.Case) bool { return c.Status == check.Skipped })].Cause}
	case first < 0:
		return check.Fact{Why: "Your game drew no square texture rightly."}
	case len(wrong) > 0:
		return setTo("any square", 0)
	}
	return setTo("any", 0)
}

func isKnown(c check.Case) bool { return c.Status == check.Pass || c.Status == check.Note }

func (t *tester) swappedWalls() check.Fact {
	var shows map[model.Direction]model.Direction
	c := confirmed(func(attempt int) (c check.Case) {
		c, shows = t.judgeWalls(attempt)
		return c
	})
	if !isKnown(c) {
		return check.Fact{Why: c.Cause}
	}
	northSouth, westEast := shows[model.North] != model.North, shows[model.East] != model.East
	values := map[[2]bool]string{{false, false}: "none", {true, false}: "NO and SO", {false, true}: "WE and EA", {true, true}: "both pairs"}
	return check.Fact{Value: values[[2]bool{northSouth, westEast}], Apply: func(s *project.Settings) { s.SwapNorthSouth, s.SwapWestEast = northSouth, westEast }}
}

func (t *tester) mirroredWalls() check.Fact {
	var isMirrored [4]bool
	c := confirmed(func(attempt int) (c check.Case) {
		c, isMirrored = t.judgeMirroring(attempt)
		return c
	})
	if !isKnown(c) {
		return check.Fact{Why: c.Cause}
	}
	fact := check.Fact{Value: "none", Apply: func(s *project.Settings) { s.MirroredWalls = isMirrored }}
	if ways := waysIn(isMirrored); len(ways) == len(isMirrored) {
		fact.Value = "all"
	} else if len(ways) > 0 {
		fact.Value = listOf(ways, "and")
	}
	return fact
}

func (t *tester) fieldOfView() check.Fact {
	var views []view
	apart := 0.0 // The mean error if each view has a camera of its own.
	for _, spawn := range model.Directions() {
		v := t.lookFrom(spawn, 0)
		if v.err != nil {
			return check.Fact{Why: check.Explain(v.err)}
		}
		views, apart = append(views, v), apart+v.match(v.camera).meanError/4
	}
	together := fitTogether(views)
	if together.meanError > apart+closeFit/2 {
		return check.Fact{Why: "No single field of view explains your game's pictures for N, S, E and W."}
	}
	degrees := int(math.Round(together.fieldOfView / degree))
	return check.Fact{Value: fmt.Sprintf("%d degrees", degrees), Apply: func(s *project.Settings) { s.FieldOfView = degrees }}
}
