package edit_test

import (
	"fmt"
	"log"

	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func ExampleDocument() {
	level, _ := model.New(model.Ber, 7, 3, true)
	doc := edit.NewDocument(level)
	doc.Press(edit.Pen{Tool: edit.Line, Tile: 'C'}, model.Cell{X: 2, Y: 1}, edit.Modifiers{})
	doc.Drag(model.Cell{X: 4, Y: 1})
	doc.Release()
	fmt.Printf("%s", export.Encode(doc.Level()))

	doc.Undo()
	fmt.Println("modified:", doc.Modified())
	// Output:
	// 1111111
	// 10CCC01
	// 1111111
	// modified: false
}

func ExampleResize() {
	level, _ := export.Decode([]byte("11111\n1PCE1\n11111\n"), model.Ber)
	level, err := edit.Resize(level, 7, 4, edit.Anchor{}, true)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", export.Encode(level))
	// Output:
	// 1111111
	// 1PCE001
	// 1000001
	// 1111111
}
