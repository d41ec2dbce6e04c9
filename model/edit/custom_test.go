package edit_test

import (
	"testing"

	"cubber/model"
	"cubber/model/edit"
)

// declaring gives each letter a role.
func declaring(l *model.Level, roles map[model.Tile]model.Role) *model.Level {
	custom := new(model.Custom)
	for letter, role := range roles {
		custom.Tiles = append(custom.Tiles, model.CustomTile{Letter: letter, Role: role})
	}
	return l.WithRules(model.Rules{Custom: custom})
}

// drawnCub is cub for rows that, with no 0 or 1 among them, would not read as a map.
func drawnCub(rows string) *model.Level {
	l := *ber(rows)
	l.Format = model.Cub
	return &l
}

func bonus(l *model.Level) *model.Level {
	return declaring(l, map[model.Tile]model.Role{
		'A': model.Wall, 'B': model.Wall, 'L': model.Floor, 'D': model.Door, 'H': model.Secret, 'M': model.Enemy,
	})
}

func TestBonusLettersInTheOuterWall(t *testing.T) {
	resized := func(l *model.Level, width, height int, anchor edit.Anchor) string {
		return outcome(edit.Resize(bonus(l), width, height, anchor, true))
	}
	want(t, "own walls close a map", edit.Walled(bonus(ber("1B1/APB/111"))), true)
	want(t, "a door does not", edit.Walled(bonus(ber("1D1/1P1/111"))), false)
	want(t, "nor does a secret", edit.Walled(bonus(ber("1H1/1P1/111"))), false)
	want(t, "grown", resized(ber("BBB/BPB/BBB"), 4, 4, edit.Anchor{}), "BBBB/BP0B/B00B/BBBB")
	want(t, "grown all round", resized(ber("1A1/BP1/111"), 5, 5, edit.Anchor{X: 1, Y: 1}), "1AAA1/B0001/B0P01/B0001/11111")
	want(t, "shrunk", resized(ber("A1B1A/BP00B/B000B/A111A"), 4, 3, edit.Anchor{}), "A1BA/BP0B/A11A")
	want(t, "the same size", resized(ber("A1B1A/BPDH1/1AB11"), 5, 3, edit.Anchor{}), "A1B1A/BPDH1/1AB11")
	want(t, "beside the void", resized(drawnCub("BBB/BNB/BBB/ B"), 3, 3, edit.Anchor{}), "BBB/BNB/BBB")
	want(t, "cropped", rows(edit.Crop(bonus(ber("BBBBBB/BBABBB/BBPHBB/BBBBBB")))), "BABB/BPHB/BBBB")
	want(t, "a .cub cropped", rows(edit.Crop(bonus(drawnCub("  BD/   H")))), "BD/ H")
}

func TestANewRowOrColumnContinuesBonusLetters(t *testing.T) {
	for pair, between := range map[string]string{
		"BB": "B", "AB": "A", "B1": "1", "B0": "0", "LL": "L", "BL": "L", "L0": "0", "MM": "0",
		"1D": "1", "DB": "B", "HB": "B", "DD": "D", "HH": "H", "DH": "D", "D0": "0", "HL": "L",
	} {
		a, b := pair[:1], pair[1:]
		want(t, "a column in "+pair, outcome(edit.InsertColumn(bonus(ber(pair)), 1)), a+between+b)
		want(t, "a row in "+pair, outcome(edit.InsertRow(bonus(drawnCub(a+"/"+b)), 1)), a+"/"+between+"/"+b)
	}
	want(t, "outside a .ber", outcome(edit.InsertRow(bonus(ber("B1D")), 0)), "B11/B1D")
	want(t, "outside a .cub", outcome(edit.InsertRow(bonus(drawnCub("B1D")), 0)), "/B1D")
}

func TestARoomKeepsBonusLettersInItsWalls(t *testing.T) {
	for _, c := range []struct {
		name, before string
		from, to     model.Cell
		after        string
	}{
		{"walls", "BBBBB/B000B/A000B/B000B/BBBBB", at(0, 0), at(2, 2), "BBBBB/B010B/A110B/B000B/BBBBB"},
		{"a door and a secret", "1111111/1000001/1000001/1D1H111/1000001/1111111", at(0, 0), at(4, 3),
			"1111111/1000101/1000101/1D1H111/1000001/1111111"},
		{"a door to the void", "1D11/1001/1111", at(0, 0), at(3, 2), "1111/1001/1111"},
	} {
		d := edit.NewDocument(bonus(drawnCub(c.before)))
		drag(d, edit.Pen{Tool: edit.Room}, plain, c.from, c.to)
		want(t, c.name, rows(d.Level()), c.after)
	}
}

func TestPastingKeepsRolesAcrossGames(t *testing.T) {
	source := bonus(ber("BDHML"))
	for after, roles := range map[string]map[model.Tile]model.Role{
		"10000": nil,
		"1HDB0": {'H': model.Door, 'D': model.Secret, 'B': model.Enemy},
		"BD00L": {'B': model.Wall, 'D': model.Door, 'L': model.Floor, 'H': model.Trap},
	} {
		d := edit.NewDocument(declaring(ber("11111"), roles))
		d.StartPaste(edit.Copy(source, edit.SelectAll(source)))
		pick(d, plain, at(2, 0))
		want(t, "pasted", rows(d.Level()), after)
	}
}

func TestOneMoreExitLeavesTheOtherWhereSeveralAreAllowed(t *testing.T) {
	rules, _ := model.Rules{}.WithSeverity(model.MultipleExits, model.Off)
	d := edit.NewDocument(ber("PE00000").WithRules(rules))
	drag(d, edit.Pen{Tile: 'E'}, plain, at(2, 0), at(3, 0))
	drag(d, edit.Pen{Tile: 'P'}, plain, at(4, 0))
	want(t, "painted", rows(d.Level()), "0E0EP00")
	d.StartPaste(edit.Copy(ber("E"), edit.SelectAll(ber("E"))))
	drag(d, edit.Pen{}, plain, at(6, 0))
	want(t, "pasted", rows(d.Level()), "0E0EP0E")
}

func TestARoomOpensIntoFloorThatIsSpaces(t *testing.T) {
	d := edit.NewDocument(cub("1111111/1  1111/1N 1111/1111111").WithRules(model.Rules{SpaceIsFloor: true}))
	drag(d, edit.Pen{Tool: edit.Room}, plain, at(3, 0), at(6, 3))
	want(t, "joined", rows(d.Level()), "1111111/1  0001/1N 0001/1111111")
}
