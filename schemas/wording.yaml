# Words of the subject that name no table, column or value.
version: 1

wording:
  # They may stand anywhere in a question without changing it.
  filler: [高考, 普通高考, 夏季高考, 全国高考, 统考, 普通高等学校招生全国统一考试, 考试, 考, 参加, 普通类, 普通, 普通批,
    学生, 同学, 高三, 高二, 高一, 高中生, 毕业, 读书, 上学, 念书, 读, 学, 选, 选科, 科目, 组, 批, 实行, 实施, 采用, 采取, 推行,
    启动, 迎来, 进入, 执行, 落地, 划, 划定, 公布, 官方, 教育部, 口径, 同一口径, 建设, 入选, 工程, 名单, 户口, 扩招, 全省, 成绩,
    估分, 模考, 考了, 考到, 考得, 届, gaokao, exam, examination, college entrance, entrance, students, student,
    project, programs, programmes, track, use, uses, using, adopt, adopted, introduce, introduced]

  # The tables are not split by any of these, so they stop an answer wherever they stand.
  not_held: [女生, 男生, 女性, 男性, 女考生, 男考生, 农村, 城镇, 应届, 艺术生, 艺考, 美术生, 音乐生, 体育生, 特长生, 少数民族,
    预科, 中考, 考研, 研究生, 硕士, 博士, 专升本, 成人高考, 自考, 春季高考, 春考, 单招, 对口, 中职, 职高, 民办, 公办, 三本, 提前批,
    专项计划, 强基, 加分, 位次, 投档, 一分一段, 预测, 预计, 预估, 状元, 上线率, 一本率, 本科率, 保送, 弃考, 缺考, 作弊, 留学, 出国, 残疾, 随迁, 最高分, 最低分,
    最低录取分, 排多少名, 全省排名, 省排名, 全省排, 过线, 上线, female, male, girls, boys, women, rural, urban, forecast, predict, postgraduate]

  # Slips of the eye. Slips of sound are found from the pinyin.
  misspellings: {安微: 安徽, 分数钱: 分数线, 本科钱: 本科线, 一本钱: 一本线, 二本钱: 二本线, 专科钱: 专科线,
    特控钱: 特控线, 西臧: 西藏, 新彊: 新疆, 陜西: 陕西, 录取律: 录取率, 付旦: 复旦}

  events: {恢复高考: 1977, 高考恢复: 1977}

  examples:
    - 2020年全国有多少考生？
    - 近十年的录取率
    - 2025年湖南物理类本科线是多少？
    - 2024年报名人数前五的省份
    - 湖北有哪些211高校？
  examples_en:
    - How many candidates were there in 2020?
    - What was the admission rate in 2015?
    - Which universities in Hubei are in Project 211?
