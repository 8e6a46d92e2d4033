# Figures that everyone derives in the same way. One is added to a table that has a column for
# each of its terms and none for the figure itself. A term lists the words that such a column's
# name may end with.
terms:
  income: [营业额, 营业收入, 营收, 收入, 销售额, revenue, income]
  profit: [净利润, 利润, profit]
  cost: [成本, 支出, cost, expense, expenses]
  people: [人口数量, 人口数, 人口, population]
  area: [面积, area]
  output: [gdp, 生产总值]

metrics:
  - {names: [成本, 支出], formula: "{income} - {profit}", unless: cost}
  - {names: [利润], formula: "{income} - {cost}", unless: profit}
  - {names: [利润率], formula: "{profit} / {income}", rate: true}
  - {names: [人口密度], formula: "{people} / {area}"}
  - {names: [人均GDP], formula: "{output} / {people}"}
