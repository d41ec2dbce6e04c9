//go:build ignore

// Command icon prints the application's icon as a PNG, or with -ico as Windows wants it.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"os"

	"cubber/assets"
)

// icoHeader comes before the one PNG of an .ico file.
type icoHeader struct {
	_, Kind, Count       uint16
	Width, Height, _, _  uint8 // 0 stands for 256
	Planes, BitsPerPixel uint16
	Size, Offset         uint32
}

func main() {
	ico := flag.Bool("ico", false, "print an .ico file")
	flag.Parse()
	png := assets.AppIcon()
	if *ico {
		header := icoHeader{Kind: 1, Count: 1, Planes: 1, BitsPerPixel: 32, Size: uint32(len(png))}
		header.Offset = uint32(binary.Size(header))
		if err := binary.Write(os.Stdout, binary.LittleEndian, header); err != nil {
			log.Fatal(err)
		}
	}
	if _, err := os.Stdout.Write(png); err != nil {
		log.Fatal(err)
	}
}
