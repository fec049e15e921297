package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pnp/pnp/internal/art/geom"
	"github.com/pnp/pnp/internal/diag"
	"github.com/pnp/pnp/internal/read/catalog"
)

func productsCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "products [WORD...]", Short: "List The Game Crafter's products, by name or by size",
		Example: `  pnp products deck
  pnp products 2x11in`,
		RunE: func(_ *cobra.Command, words []string) error {
			query := strings.Join(words, " ")
			products, heading := catalog.Search(query)
			if len(products) == 0 {
				return noProduct(query)
			}
			listings := make([]catalog.Listing, len(products))
			for i, p := range products {
				listings[i] = p.Listing()
			}
			if asJSON {
				return printJSON(map[string][]catalog.Listing{"products": listings})
			}
			fmt.Print(heading)
			printProducts(products)
			return nil
		},
	}
	addJSONFlag(command, &asJSON)
	return command
}

func noProduct(query string) error {
	unknown := &diag.Diagnostic{}
	_, err := catalog.Find(query)
	errors.As(err, &unknown)
	return &diag.UsageError{Message: fmt.Sprintf("no product matches %q", query), Hint: unknown.Hint}
}

func printProducts(products []*catalog.Product) {
	rows := [][]string{{"Product", "Size", "Pixels", "Safe zone", ">A sheet", "Price (" + catalog.PricesDate + ")", ""}}
	var reasons []string
	for _, p := range products {
		size, perSheet, safe, mark := "unknown", "–", p.SafeText(), ""
		if p.Size.W > 0 {
			size = geom.DescribeSize(p.Size)
		}
		if p.PerSheet > 0 {
			perSheet = fmt.Sprint(p.PerSheet)
		}
		if reason := p.Unusable(); reason != "" {
			if !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
			mark = fmt.Sprintf("[%d]", slices.Index(reasons, reason)+1)
		}
		rows = append(rows, []string{p.ID, size, fmt.Sprintf("%d × %d", p.PixelWidth, p.PixelHeight), safe, perSheet, p.PriceText(), mark})
	}
	printTable(rows)
	for i, reason := range reasons {
		say("[%d] cannot be a component's product: %s\n", i+1, reason)
	}
}
