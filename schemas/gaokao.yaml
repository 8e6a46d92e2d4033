# What the bundled tables mean. docs/catalog.md describes each field.
version: 1
curated: true

tables:
  college_entrance_examination:
    label: 全国高考报名
    label_en: national candidates
    description: 全国每年报名参加高考的人数。How many people registered for the exam nationwide, by year.
    key: [examination_year]
    series: examination_year
    columns:
      examination_year: {kind: year, label: 年份, label_en: year, storage: number}
      candidates_count:
        kind: measure
        label: 考生人数
        label_en: candidates
        description: 报名参加高考的学生人数
        unit: 万人
        unit_en: ten thousand
        breakdown: province_candidates.candidates_count
        aliases: [考生数, 考生数量, 考生总数, 考生总人数, 考生规模, 考生量, 高考人数, 高考总人数, 高考生人数,
          考试人数, 参考人数, 应考人数, 报名, 报名人数, 报名数, 报名总数, 报名总人数, 报名量, 报名规模, 报过名,
          报了名, 报的名, 报考人数, 报考数, 报考规模, number of candidates, candidate numbers, candidate count,
          registered, registration, registrations, register, signed up, sign up, applicants, applied]
        hints: [生源, 考生, 高考生, 报考, 赶考, 应考, 参加高考, 参加考试, 参加了高考, 考大学, candidates, candidate,
          examinees, test takers, test-takers, exam takers, takers, sat, sit, sitting, took, take, taking]
        cues: [高考, 考, 考试, 参加, 参考, 报, gaokao, exam]
      retake_count:
        kind: measure
        label: 复读人数
        label_en: repeat candidates
        description: 复读后再次参加高考的人数
        unit: 万人
        unit_en: ten thousand
        aliases: [复读, 复读生, 复读生人数, 复读的, 复读考生, 复读生数量, 往届, 往届生, 往届考生, 重考, retake, retakers,
          retook, repeaters, repeat students, repeat takers, retaking]
      admission_rate:
        kind: measure
        label: 录取率
        label_en: admission rate
        description: 录取人数占考生人数的百分比，考上大学的机会
        unit: "%"
        unit_en: "%"
        additive: false
        formula: college_entrance_admission.admission_count * 100 / candidates_count
        variants: {本科: undergraduate_rate, 专科: specialty_rate}
        aliases: [录取比例, 录取比率, 录取比, 录取的比例, 录取概率, 录取几率, 录取百分比, 总录取率, 升学率, 招录比,
          招生率, 考上的比例, 考上的概率, 考上的几率, 考上大学的比例, 考上大学的概率, acceptance rate,
          admission rates, acceptance rates, admissions rate, admit rate, admission ratio, enrolment rate,
          enrollment rate]
      undergraduate_rate:
        kind: measure
        label: 本科录取率
        label_en: undergraduate admission rate
        unit: "%"
        unit_en: "%"
        additive: false
        formula: college_entrance_admission.undergraduate_admission_count * 100 / candidates_count
      specialty_rate:
        kind: measure
        label: 专科录取率
        label_en: junior college admission rate
        unit: "%"
        unit_en: "%"
        additive: false
        formula: college_entrance_admission.specialty_admission_count * 100 / candidates_count
      not_admitted_count:
        kind: measure
        label: 未录取人数
        label_en: candidates not admitted
        description: 考生人数减去录取人数
        unit: 万人
        unit_en: ten thousand
        formula: candidates_count - college_entrance_admission.admission_count
        aliases: [未录取, 未被录取, 没被录取, 没录取, 没有被录取, 没有录取, 未能录取, 没考上, 没有考上, 考不上, 没录上,
          没考上大学, 没有考上大学, 考不上大学, 没学上, 没大学上, 没上成大学, 落榜, 落榜生, 落榜人数, 被刷下来,
          not admitted, rejected, not get in, not accepted]
      candidates_per_place:
        kind: measure
        label: 报录比
        label_en: candidates per place
        description: 平均多少名考生中录取一名
        additive: false
        formula: candidates_count / college_entrance_admission.admission_count
        aliases: [取一个, 录一个, 录取一个, 考上一个, 招一个]

  college_entrance_admission:
    label: 全国高校招生
    label_en: national admissions
    description: 全国普通高校每年录取的新生人数和高校数量。New students and institutions nationwide, by year.
    key: [admission_year]
    series: admission_year
    columns:
      admission_year: {kind: year, label: 年份, label_en: year, storage: number}
      admission_count:
        kind: measure
        label: 录取人数
        label_en: students admitted
        description: 被大学录取的新生人数
        unit: 万人
        unit_en: ten thousand
        variants: {本科: undergraduate_admission_count, 专科: specialty_admission_count}
        aliases: [录取数, 录取数量, 录取总数, 录取总人数, 录取规模, 录取量, 录取名额, 总录取, 招生人数, 招生数,
          招生数量, 招生总数, 招生规模, 招生量, 招生名额, 招录人数, 本专科招生, 本专科录取, 普通本专科,
          admitted, admissions, enrolled, enrolment, enrollment, accepted, intake, got in, get in,
          number admitted, admission count, admission numbers, admit, 录取, 招生, 招录, 招收, 招, 录, 被录, 录上,
          考上, 考上大学, 考上了大学, 考进大学]
        hints: [新生, 上大学, 上了大学, 上的大学, admission]
      university_count:
        kind: measure
        label: 招生高校数
        label_en: colleges and universities
        description: 全国普通高等学校的数量
        unit: 所
        additive: false
        aliases: [普通高校数, 普通高校, 普通高等学校, 招生高校, 招生院校, 招生的高校, 招生的大学, 招生的学校,
          高校招生的学校, higher education institutions]
        hints: [高校, 大学, 院校, 学校, 高等学校, 高等院校, universities, colleges, institutions]
      undergraduate_admission_count:
        kind: measure
        label: 本科录取人数
        label_en: undergraduates admitted
        unit: 万人
        unit_en: ten thousand
      specialty_admission_count:
        kind: measure
        label: 专科录取人数
        label_en: junior college students admitted
        unit: 万人
        unit_en: ten thousand
      level:
        kind: facet
        label: 层次
        label_en: level
        values: [本科, 专科]
        value_aliases:
          本科: [普通本科, 本科生, 本科层次, undergraduate, undergraduates, undergrad, bachelor, "bachelor's"]
          专科: [专科生, 专科层次, 大专, 大专生, 高职, 高职专科, 高职高专, junior college, junior colleges,
            vocational, vocational college, specialty, associate]
        value_groups: {本专科: [本科, 专科]}
        everything: [本专科合计, 本科加专科, 本科专科一起, 不分本专科, 总体]

  province_candidates:
    label: 各省高考报名
    label_en: candidates by province
    description: 各省份每年报名参加高考的人数。How many people registered in each province, by year.
    key: [year, province]
    series: year
    columns:
      year: {kind: year, label: 年份, label_en: year, storage: number}
      province: {kind: key, label: 省份, label_en: province}
      candidates_count:
        kind: measure
        label: 报名人数
        label_en: candidates
        unit: 万人
        unit_en: ten thousand

  score_line:
    label: 各省录取控制分数线
    label_en: provincial cutoff scores
    description: 各省每年按科类和批次划定的最低录取控制分数线。Cutoff scores by province, year, track and batch.
    key: [year, province, track, batch]
    series: year
    columns:
      year: {kind: year, label: 年份, label_en: year, storage: number}
      province: {kind: key, label: 省份, label_en: province, required: true}
      track:
        kind: category
        label: 科类
        label_en: track
        aliases: [类, 类型, 科别, 选科, 首选科目, tracks, stream]
        values: [理科, 文科, 物理类, 历史类, 综合]
        everything: [不分文理, 不分科类]
        value_aliases:
          理科: [理科生, 理科类, 理工科, 理工类, 理工, 理综, 学理, 读理, 选理, science, sciences, science track]
          文科: [文科生, 文科类, 文史, 文史类, 文综, 学文, 读文, 选文, liberal arts, humanities, arts, arts track]
          物理类: [物理, 物理组, 物理方向, 物理科目, 物理科目组合, 首选物理, 物理生, 物化生, 物化地, 物化政, 物生地,
            物生政, 物政地, 物化, physics, physics track]
          历史类: [历史, 历史组, 历史方向, 历史科目, 历史科目组合, 首选历史, 历史生, 史政地, 政史地, 历政地, 史地政,
            史地生, 史政生, history, history track]
          综合: [综合类, 综合改革]
        value_groups: {文理: [文科, 理科], 文理科: [文科, 理科], 文理两科: [文科, 理科]}
        counterparts:
          理科: [{value: 理科}, {value: 物理类}, {value: 综合}]
          物理类: [{value: 物理类}, {value: 理科}, {value: 综合}]
          文科: [{value: 文科}, {value: 历史类}, {value: 综合}]
          历史类: [{value: 历史类}, {value: 文科}, {value: 综合}]
      batch:
        kind: category
        label: 批次
        label_en: batch
        aliases: [录取批次, batches, tier, tiers]
        values: [一本线, 特控线, 二本线, 本科线, 专科线, 一段线, 二段线]
        value_aliases:
          一本线: [一本, 本一, 本一线, 本一批, 本科一批, 本科第一批, 一批线, 第一批次, 一批本科, 一批次, 重点线, 重本, 重本线,
            重点本科, 重点本科线, first tier, first-tier, tier one, tier 1, tier-1, tier-one, first batch]
          特控线: [特控, 特招, 特招线, 特殊类型, 特殊类型招生, 特殊类型招生控制线, 特殊控制线, 特殊招生线, 自招线,
            自主招生线, 优投线, 高优线, special admission, special admissions, special control, special-type,
            special type]
          二本线: [二本, 本二, 本二线, 本二批, 本科二批, 本科第二批, 二批线, 第二批次, 二批, 二批本科, 二批次, second tier,
            second-tier, tier two, tier 2, tier-2, tier-two, second batch]
          本科线: [本科, 本科批, 本科批次, 普通本科, 普本, 普本线, undergraduate, undergrad, bachelor, "bachelor's"]
          专科线: [专科, 专科批, 专科批次, 大专, 大专线, 高职, 高职线, 高职专科, 高职高专, junior college, vocational,
            vocational college, specialty]
          一段线: [一段, 第一段, first segment]
          二段线: [二段, 第二段, second segment]
        value_groups: {一二本: [一本线, 二本线], 本专科: [本科线, 专科线], 一二段: [一段线, 二段线]}
        counterparts:
          一本线:
            - {value: 一段线, where: {province: 浙江}, since: 2017, until: 2020}
            - {value: 一段线, where: {province: 青海}, since: 2020, until: 2024}
            - {value: 本科一批}
            - {value: 特殊类型招生控制线}
          特控线: [{value: 特殊类型招生控制线}, {value: 本科一批}]
          二本线:
            - {value: 本科二批}
            - {value: 本科批}
            - &shandong_undergraduate {value: 一段线, where: {province: 山东}, since: 2020}
            - &zhejiang_undergraduate {value: 一段线, where: {province: 浙江}, since: 2021}
            - &zhejiang_second {value: 二段线, where: {province: 浙江}, since: 2017, until: 2020}
            - &qinghai_second {value: 二段线, where: {province: 青海}, since: 2020, until: 2024}
          本科线:
            - {value: 本科批}
            - {value: 本科二批}
            - *shandong_undergraduate
            - *zhejiang_undergraduate
            - *zhejiang_second
            - *qinghai_second
          专科线:
            - {value: 专科批}
            - {value: 二段线, where: {province: 山东}, since: 2020}
            - {value: 二段线, where: {province: 浙江}, since: 2021}
      score:
        kind: measure
        label: 分数线
        label_en: cutoff score
        description: 填报某一批次志愿所需的最低高考分数
        unit: 分
        unit_en: points
        additive: false
        aliases: [控制线, 控制分数线, 录取控制分数线, 录取控制线, 最低控制线, 最低控制分数线, 最低录取控制分数线,
          录取线, 录取分数线, 录取分数, 省控线, 批次线, 划线, 门槛分, cutoff, cutoffs, cut-off, cut-offs, cut off,
          cutoff scores, cut-off score, cutoff line, score line, score lines, control line, admission line,
          admission score, threshold]
        hints: [线, 分数, score, scores, line, lines]

  province:
    label: 省份
    label_en: province
    description: 各省份的名称、所属地区、高考模式、改革年份和满分。Each province's region, exam mode and full score.
    aliases: [省, 省、市、自治区, 省市自治区, 省、区、市, 省、自治区、直辖市, 省区, 省市, 省区市, 省市区, 省级行政区, 地方, 地儿, 地, 地点, provinces]
    key: [province]
    as_of: 2025
    counted_in: 个
    columns:
      province:
        kind: name
        label: 省份
        label_en: province
        aliases_from: [full_name, english_name]
        everything: [全国, 全中国, 我国, 中国, 国内, 全国范围, 不限地方, 不限地区, 不限省份, nationwide, national,
          nationally, china, the country, whole country]
        value_aliases:
          北京: [帝都, 首都, 京城, peking]
          上海: [魔都, 沪]
          内蒙古: [内蒙]
          黑龙江: [龙江]
          河南: [豫]
          河北: [冀]
          山东: [鲁]
          山西: [晋]
          广东: [粤]
          广西: [广西省, 广西区, 桂]
          安徽: [皖]
          福建: [闽]
          江西: [赣]
          湖北: [鄂]
          湖南: [湘]
          重庆: [渝, 山城]
          四川: [川, 蜀]
          贵州: [黔]
          云南: [滇]
          陕西: [陕]
          海南: [琼]
          西藏: [xizang]
        value_groups:
          江浙沪: [江苏, 浙江, 上海]
          江浙: [江苏, 浙江]
          长三角: [上海, 江苏, 浙江, 安徽]
          京津冀: [北京, 天津, 河北]
          京津: [北京, 天津]
          京沪: [北京, 上海]
          京津沪: [北京, 天津, 上海]
          北上广: [北京, 上海, 广东]
          川渝: [四川, 重庆]
          云贵: [云南, 贵州]
          云贵川: [云南, 贵州, 四川]
          两广: [广东, 广西]
          两湖: [湖北, 湖南]
          黑吉辽: [黑龙江, 吉林, 辽宁]
          陕甘宁: [陕西, 甘肃, 宁夏]
          山河四省: [山东, 山西, 河南, 河北]
          直辖市: [北京, 天津, 上海, 重庆]
          自治区: [内蒙古, 广西, 西藏, 宁夏, 新疆]
      full_name: {kind: text, label: 全称, label_en: full name, aliases: [全名, 正式名称]}
      abbreviation: {kind: text, label: 简称, label_en: abbreviation, aliases: [缩写, abbreviated]}
      english_name:
        {kind: text, label: 英文名, label_en: English name, aliases: [英文, 英语, 英文名称, 英文名字, 英语名, in english]}
      region:
        kind: category
        label: 地区
        label_en: region
        aliases: [大区, 区域, 片区, 地理分区, regions]
        value_aliases:
          华北: [north china]
          东北: [东北三省, 东三省, northeast, northeast china, northeastern]
          华东: [east china]
          华中: [central china]
          华南: [south china]
          西南: [southwest, southwest china, southwestern]
          西北: [西北五省, northwest, northwest china, northwestern]
      exam_mode:
        kind: category
        label: 高考模式
        label_en: exam mode
        description: 考哪些科目，怎样选科
        aliases: [模式, 选科模式, 考试模式, 新高考模式, 选考模式, 高考方案, 考法, mode, exam model, model, system, format]
        value_aliases:
          3+3: [三加三, 3加3]
          3+1+2: [三加一加二, 3加1加2, "312", 三一二]
          文理分科: [分文理, 分文理科, 分文科理科, 老高考, 传统高考, 旧高考, 传统文理分科, old gaokao, arts/science]
      reform_first_year:
        kind: year
        label: 新高考首考年份
        label_en: first year of the new exam
        storage: number
        aliases: [新高考, 新的高考, 高考改革, 改革, 综合改革, 高考综合改革, 首考, 首考年份, 首届新高考, 新高考首考, 改革年份,
          新高考改革, 改革时间, 开始改, 才改, 改的, 改过, 没改, reform, reformed, new gaokao, gaokao reform, reform year]
      full_score:
        kind: measure
        label: 满分
        label_en: full score
        description: 高考各科合计的最高可能分数
        unit: 分
        unit_en: points
        additive: false
        aliases: [总分, 满分值, 总分值, 卷面总分, full marks, full mark, maximum score, maximum possible score, top score possible, full score, total marks, total score, max score, out of]

  university:
    label: 高校
    label_en: Double First-Class university
    description: 147所双一流高校的名称、所在地、类型，以及是否985、211。Where the leading universities are.
    aliases: [高校, 大学, 学校, 院校, 高等学校, 高等院校, 名校,
      university, universities, school, schools, colleges, institutions]
    key: [university]
    as_of: 2022
    counted_in: 所
    columns:
      university:
        kind: name
        label: 高校
        label_en: university
        aliases: [校名, 中文名, 全称, 全名, full name]
        aliases_from: [short_names, english_name]
        name_endings: [大学, 学院, 师大, 师范大学, 理工大学, 科技大学, university]
        value_aliases:
          北京大学: [pku]
          清华大学: [tsinghua]
          复旦大学: [fudan]
          同济大学: [tongji]
          南开大学: [nankai]
        value_groups: {清北: [清华大学, 北京大学]}
      short_names:
        {kind: text, label: 简称, label_en: short names, aliases: [别称, 缩写, 俗称, short name, nickname]}
      english_name:
        kind: text
        label: 英文名
        label_en: English name
        aliases: [英文, 英语, 英文校名, 英文名称, 英文名字, 英文全称, 英语名, in english]
      province: {kind: key, label: 省份, label_en: province}
      city:
        kind: category
        label: 城市
        label_en: city
        part_of: province.province
        aliases: [市, 所在城市, 所在地, 位置, 地点, cities, location]
        value_aliases:
          武汉: [wuhan]
          南京: [nanjing]
          西安: ["xi'an", xian]
          广州: [guangzhou]
          成都: [chengdu]
          长沙: [changsha]
          杭州: [hangzhou]
          合肥: [hefei]
          哈尔滨: [harbin]
          深圳: [shenzhen]
      category:
        kind: category
        label: 类型
        label_en: category
        aliases: [类别, 院校类型, 学校类型, 办学类型, 种类, 类, type, types, kind, categories]
        value_aliases:
          综合: [综合类, 综合性, 综合型, comprehensive]
          理工: [理工类, 理工科, 工科, 工科类, engineering, science and engineering]
          师范: [normal, teacher-training, teacher training]
          医药: [医学, 医学类, 医科, 医科类, 医学院, 学医, medical]
          农林: [农业, 农业类, 林业, agricultural, agriculture]
          财经: [经济类, finance, economics]
          政法: [法律类, law]
          语言: [外语, 外语类, language]
          军事: [军校, military]
      is_985:
        kind: flag
        label: "985"
        label_en: Project 985
        aliases: [985工程, 九八五, 985 project]
      is_211:
        kind: flag
        label: "211"
        label_en: Project 211
        aliases: [211工程, 二一一, 二幺幺, 211 project]
      is_double_first_class:
        kind: flag
        label: 双一流
        label_en: Double First-Class
        aliases: [double first class]

links:
  - {child: college_entrance_examination.examination_year, parent: college_entrance_admission.admission_year, one_to_one: true}
  - {child: province_candidates.province, parent: province.province}
  - {child: score_line.province, parent: province.province}
  - {child: university.province, parent: province.province}
