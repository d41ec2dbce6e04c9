package pack

import (
	"context"
	"hash/fnv"

	"cubber/model"
	"cubber/model/generate"
	"cubber/model/solve"
)

// candidateBudget says how many levels can be generated and solved in a second or two.
func candidateBudget(o generate.Options) int {
	const cells = 4_000_000
	items := min(o.Collectibles, 100)
	return cells / (o.Width*o.Height + 50*items*items)
}

// generateEntry generates a level and finds its par.
func generateEntry(ctx context.Context, base *model.Level, o generate.Options) (Entry, error) {
	level, err := generate.Level(ctx, base, o)
	if err != nil {
		return Entry{}, err
	}
	measured := withEnemiesStanding(level, o)
	route, err := solve.Par(ctx, measured)
	return Entry{Level: level, Options: o, Par: route.Moves(), Proven: route.Optimal && measured == level}, err
}

// withEnemiesStanding makes the route go around enemies that move. Par chooses the
// levels of a pack, so a route through them would change the pack that a seed gives.
func withEnemiesStanding(level *model.Level, o generate.Options) *model.Level {
	legend, rules := level.Legend(), level.Rules
	enemy, _ := legend.Custom(legend.Tile(model.Enemy))
	if o.Enemies == 0 || enemy.Movement == model.Stands || rules.HazardsPassable {
		return level
	}
	enemy.Movement = model.Stands
	rules.Custom = new(model.Custom{Tiles: []model.CustomTile{enemy}}.With(rules.Declared()))
	return level.WithRules(rules)
}

// fingerprint is a hash of a level's map.
type fingerprint uint64

func fingerprintOf(l *model.Level) fingerprint {
	sum := fnv.New64a()
	var line []byte
	for _, row := range l.Rows {
		line = append(model.AppendTiles(line[:0], row.Tiles), '\n')
		sum.Write(line)
	}
	return fingerprint(sum.Sum64())
}

// pool holds candidates that all differ. To save memory, it keeps their options and not their levels.
type pool struct {
	base    *model.Level
	entries []Entry
	seen    map[fingerprint]bool
}

func newPool(base *model.Level) *pool { return &pool{base: base, seen: map[fingerprint]bool{}} }

func (p *pool) add(ctx context.Context, o generate.Options) error {
	entry, err := generateEntry(ctx, p.base, o)
	if err != nil {
		return err
	}
	if id := fingerprintOf(entry.Level); !p.seen[id] {
		p.seen[id], entry.Level = true, nil
		p.entries = append(p.entries, entry)
	}
	return nil
}
