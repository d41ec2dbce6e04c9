package learn

import "testing"

func TestAWayPastTheExitIsLearnedWhereTheOnePastAnEnemyIsRefused(t *testing.T) {
	root := t.TempDir()
	write(t, root, "Makefile", []byte("so_long:\n\tcc main.c -o so_long\n"))
	write(t, root, "main.c", []byte(`
void draw(char c) { if (c == 'X') draw_enemy(); }
void flood(char *at) {
	if (*at == '1' || *at == 'X') return;
	if (*at == 'C') coins++;
	flood(at + 1);
}`))
	write(t, root, "maps/a.ber", []byte("1111111\n1P0E0C1\n100X001\n1111111\n"))
	found, err := Game(t.Context(), root)
	if err != nil {
		t.Fatal(err)
	}
	if rules := found.Settings.Rules; !rules.ExitPassable || rules.HazardsPassable || len(found.Levels) != 1 {
		t.Errorf("the exit can be passed: %v, and the enemy: %v; the levels are %q", rules.ExitPassable, rules.HazardsPassable, found.Levels)
	}
}
