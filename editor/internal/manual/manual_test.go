package manual_test

import (
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"cubber/docs"
	"cubber/editor/internal/manual"
	"cubber/model"
)

func read(t *testing.T, pages map[string]string) manual.Manual {
	files := fstest.MapFS{}
	for name, text := range pages {
		files["guide/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	m, err := manual.Read(files)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAPageBecomesBlocks(t *testing.T) {
	page := read(t, map[string]string{"a.md": "## Is `a.ber` valid?\n\n" +
		"3. Press **F5**\n   and see [why](b.md#now), 2 \\* 3 &amp; [more](../figures.md).\n   - `a\\*b`\n\n     ```\n     1 1\n     ```\n\n" +
		"![A map](../images/map.png)\n\n| Key |\n|---|\n| *Esc* |\n"})[0]
	want := []manual.Block{
		{Kind: manual.Heading, Level: 2, Anchor: "is-aber-valid"},
		{Depth: 1, Marker: "3."},
		{Depth: 2, Marker: "•"},
		{Kind: manual.Code, Depth: 2},
		{Kind: manual.Picture, File: "images/map.png"},
		{Kind: manual.Table, Rows: [][]manual.Text{{{{Words: "Key", Bold: true}}}, {{{Words: "Esc", Italic: true}}}}},
	}
	wantWords := []string{"Is a.ber valid?", "Press F5 and see why, 2 * 3 & more.", `a\*b`, "1 1", "A map", ""}
	if links := page.Links(); !slices.Equal(links, []manual.Place{{File: "b.md", Anchor: "now"}}) {
		t.Errorf("the links are %v", links)
	}
	var words []string
	for i, b := range page.Blocks {
		words, page.Blocks[i].Text = append(words, b.Text.String()), nil
	}
	if !reflect.DeepEqual(page.Blocks, want) || !slices.Equal(words, wantWords) {
		t.Errorf("got %+v\nwith the words %q", page.Blocks, words)
	}
}

func TestPagesComeInTheOrderOfTheFirstOne(t *testing.T) {
	var titles []string
	for _, page := range read(t, map[string]string{"README.md": "# Start\n[c](c.md) [b](b.md) [c](c.md#end)", "a.md": "# A", "b.md": "# B", "c.md": "# C"}) {
		titles = append(titles, page.Title())
	}
	if !slices.Equal(titles, []string{"Start", "C", "B", "A"}) {
		t.Error(titles)
	}
}

func TestSearchWantsEveryWordAndPutsTitlesFirst(t *testing.T) {
	m := read(t, map[string]string{"a.md": "# Art\nPaint a wall.\n## Keys\n| Key |\n|---|\n| Wall tool |\n## Walls\nThey stop you."})
	for query, want := range map[string][]string{"WALL": {"walls", "art", "keys"}, "tool wall": {"keys"}, "paint stop": nil} {
		var got []string
		for _, section := range m.Search(query) {
			got = append(got, section.Anchor)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func TestTheProgramHoldsAllThatTheGuideAndTheProblemsLeadTo(t *testing.T) {
	m, err := manual.Read(docs.Guide)
	if err != nil {
		t.Fatal(err)
	}
	exists, wanted := map[manual.Place]bool{}, []manual.Place{manual.Start}
	for _, code := range model.Codes() {
		wanted = append(wanted, manual.EntryOf(code))
	}
	for _, page := range m {
		exists[manual.Place{File: page.File}], wanted = true, append(wanted, page.Links()...)
		for _, b := range page.Blocks {
			exists[manual.Place{File: page.File, Anchor: b.Anchor}] = true
			if _, err := docs.Guide.ReadFile(b.File); b.Kind == manual.Picture && err != nil {
				t.Errorf("%s: %v", page.File, err)
			}
		}
	}
	for _, place := range wanted {
		if !exists[place] {
			t.Errorf("the guide has no %v", place)
		}
	}
}
