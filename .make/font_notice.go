//go:build ignore

// Command font_notice prints the copyright and licence that a font file states, since some ship with no other.
package main

import (
	"fmt"
	"log"
	"os"

	"golang.org/x/image/font/sfnt"
)

func main() {
	font, err := sfnt.ParseReaderAt(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDTrademark, sfnt.NameIDDesigner, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if text, err := font.Name(nil, id); err == nil {
			fmt.Println(text)
		}
	}
}
