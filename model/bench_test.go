package model_test

import (
	"bytes"
	"fmt"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
)

// benchLevel is a valid maze, or a hall without inner walls.
func benchLevel(b *testing.B, format model.Format, shape string, width, height int) *model.Level {
	options := generate.Defaults()
	options.Width, options.Height = width, height
	base := export.Dress(&model.Level{Format: format}, export.Kind{Format: format}, nil)
	maze, err := generate.Level(b.Context(), base, options)
	if err != nil {
		b.Fatal(err)
	}
	if shape == "maze" {
		return maze
	}
	return maze.WithMap(model.Build(format, width, height, func(c model.Cell) model.Tile {
		if maze.At(c) == '1' && c.X > 0 && c.Y > 0 && c.X < width-1 && c.Y < height-1 {
			return '0'
		}
		return maze.At(c)
	}))
}

// BenchmarkDecodeAndValidate: ten times the cells may cost twelve times as much.
func BenchmarkDecodeAndValidate(b *testing.B) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		for _, size := range [][2]int{{500, 400}, {1600, 1250}} {
			b.Run(fmt.Sprintf("%s/%d", format, size[0]*size[1]), func(b *testing.B) {
				data := export.Encode(benchLevel(b, format, "maze", size[0], size[1]))
				b.ReportAllocs()
				for b.Loop() {
					if level, err := export.Decode(data, format); err != nil || !model.Validate(level).Valid() {
						b.Fatal("the maze is refused", err)
					}
				}
			})
		}
	}
}

// BenchmarkValidate: judging 1000×1000 cells may cost three plain flood fills.
func BenchmarkValidate(b *testing.B) {
	const side = 1000
	for _, shape := range []string{"maze", "hall"} {
		for _, format := range []model.Format{model.Ber, model.Cub} {
			b.Run(shape+"/"+string(format), func(b *testing.B) {
				level := benchLevel(b, format, shape, side, side)
				for b.Loop() {
					model.Validate(level)
				}
			})
		}
		b.Run(shape+"/floodfill", func(b *testing.B) {
			level := benchLevel(b, model.Ber, shape, side, side)
			cells := bytes.ReplaceAll(export.Encode(level), []byte("\n"), nil)
			for b.Loop() {
				floodFill(bytes.Clone(cells), side, bytes.IndexByte(cells, 'P'))
			}
		})
	}
}

func floodFill(cells []byte, width, start int) {
	cells[start] = '1'
	for stack := []int{start}; len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range [...]int{i - 1, i + 1, i - width, i + width} {
			if cells[next] != '1' {
				cells[next] = '1'
				stack = append(stack, next)
			}
		}
	}
}
