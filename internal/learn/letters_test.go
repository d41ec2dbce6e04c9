package learn

import (
	"testing"

	"cubber/model"
)

func TestAListOfLettersNeedNotHaveTheExit(t *testing.T) {
	found := studySprites(t, "", map[string]string{"main.c": `
int check_char(char c) {
	if (c == 'P' || c == 'E' || c == 'C') return count(c);
	return c != '0' && c != '1' && c != 'F';
}
int is_free(char c) { return c != '0' && c != '1' && c != 'Q'; }
void draw(char c) {
	if (c == 'F') draw_enemy();
	if (c == 'Q') draw_enemy();
}`})
	if tiles := found.Settings.Rules.Declared().Tiles; len(tiles) != 1 || tiles[0].Letter != 'F' || tiles[0].Role != model.Enemy {
		t.Errorf("the letters are %+v", tiles)
	}
}
