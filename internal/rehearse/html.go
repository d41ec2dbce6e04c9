package rehearse

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"

	"cubber/export"
	"cubber/export/launch"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
)

//go:embed report.html
var pageText string

// page escapes all that it is given, so a game's output and file names stay text.
var page = template.Must(template.New("report").Funcs(template.FuncMap{"trim": strings.TrimSpace}).Parse(pageText))

type (
	htmlPage struct {
		Status                   check.Status
		Verdict, Folder, Command string
		Results                  []check.Result
		Sections                 []htmlSection
	}
	htmlSection struct {
		Title    string
		Findings []htmlFinding
	}
	htmlFinding struct {
		Finding
		Cases []htmlCase
	}
	htmlCase struct {
		check.Case
		Line                string
		Map, Seen, Expected template.URL

		Download     template.URL // the map's file, which is deleted with the rehearsal's folder
		DownloadName string
	}
)

// HTML returns the report as one page that needs no other file. It reads the cases' maps.
func (r Report) HTML(ctx context.Context) ([]byte, error) {
	cache := load.NewCache()
	content := htmlPage{Folder: r.Project.Root, Command: launch.Quote(r.Command), Results: r.Results}
	content.Status, content.Verdict = r.Verdict()
	for _, section := range r.Sections() {
		shown := htmlSection{Title: section.Title}
		for _, finding := range section.Findings {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			shown.Findings = append(shown.Findings, r.htmlFinding(cache, finding))
		}
		content.Sections = append(content.Sections, shown)
	}
	var out bytes.Buffer
	err := page.Execute(&out, content)
	return out.Bytes(), err
}

// largestDownload keeps the page small enough to send.
const largestDownload = 256 << 10

func (r Report) htmlFinding(cache *load.Cache, finding Finding) htmlFinding {
	shown := htmlFinding{Finding: finding}
	for _, c := range finding.Cases {
		one := htmlCase{Case: c}
		if c.Status != check.Pass || c.Disputed { // Pictures of hundreds of passes would only make the file large.
			view := r.Show(cache, c, image.Pt(320, 220))
			one.Line, one.Seen, one.Expected = view.Line, pictureURL(c.Seen), pictureURL(c.Expected)
			if view.Picture != nil {
				one.Map = pictureURL(view.Picture)
			}
			if data, err := export.ReadFile(c.File); err == nil && c.Repeat != "" && len(data) <= largestDownload {
				one.Download, one.DownloadName = dataURL("application/octet-stream", data), filepath.Base(c.File)
			}
		}
		shown.Cases = append(shown.Cases, one)
	}
	return shown
}

func pictureURL(picture image.Image) template.URL {
	const widest = 640
	if picture == nil {
		return ""
	}
	if size := picture.Bounds().Size(); size.X > widest {
		smaller := image.NewRGBA(image.Rect(0, 0, widest, max(1, size.Y*widest/size.X)))
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, picture, picture.Bounds(), draw.Src, nil)
		picture = smaller
	}
	var file bytes.Buffer
	if png.Encode(&file, picture) != nil {
		return ""
	}
	return dataURL("image/png", file.Bytes())
}

func dataURL(mediaType string, data []byte) template.URL {
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data))
}
