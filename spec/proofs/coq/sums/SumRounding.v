(* spec/sums.md: `rounded` rounds a sum once, and `divided_by` the quotient of two. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool Recdef.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Arrays DoubleBits DigitCode DigitLoops Digits.
From Truevec Require Import Ending Midpoints NearestSearch ExactPath.
From Truevec Require Import SumCode Accumulator SumRoundingCode LeadingBits.
Open Scope R_scope.

Lemma rounds_within x : 0 <= x <= bpow radix2 33 -> exists y,
  round_to Binary64 (Finite x false) = Finite y false /\ 0 <= y <= bpow radix2 33 /\
  (1 <= x -> 1 <= y) /\ (x <= bpow radix2 32 -> y <= bpow radix2 32).
Proof.
  assert (Power : forall e, (0 <= e)%Z -> nearest_in Binary64 (bpow radix2 e) = bpow radix2 e).
  { intros. apply round_generic, generic_format_FLT_bpow; [apply valid_rnd_N | easy | cbn; lia]. }
  intros [L%(nearest_le Binary64) U%(nearest_le Binary64)]. rewrite nearest_0 in L.
  rewrite Power in U by easy. exists (nearest_in Binary64 x). repeat split; try assumption.
  - now apply (rounds_to_finite _ false _ _ 33).
  - change 1 with (bpow radix2 0). intros H%(nearest_le Binary64). now rewrite Power in H.
  - intros H%(nearest_le Binary64). now rewrite Power in H.
Qed.

Lemma rough_step x digit : 0 <= x <= bpow radix2 33 -> (0 <= digit < base)%Z -> exists y,
  round_to Binary64 (v_add (double_product (Finite x false) (two_to_the (-32)))
                           (round_to Binary64 (whole digit))) = Finite y false /\
  0 <= y <= bpow radix2 33 /\ (digit <> 0%Z -> 1 <= y).
Proof.
  intros X D.
  rewrite (times_power false x (-32) ltac:(easy) : double_product (Finite x false) _ = _).
  unfold whole. case Z.ltb_spec; [lia | intros _].
  assert (0 <= IZR digit <= 4294967296) by (split; apply IZR_le; lia). cbn [cond_Ropp].
  destruct (rounds_within (x * bpow radix2 (-32))) as (p & -> & P & _ & Small); [cbn in *; lra |].
  destruct (rounds_within (IZR digit)) as (d & -> & ? & One & Digit); [cbn; lra |].
  cbn [v_add andb]. replace (signed _ _) with (Finite (p + d) false)
    by (unfold signed; case Rcompare_spec; easy || lra).
  destruct (rounds_within (p + d)) as (y & -> & Y & Large & _); [cbn in *; lra |].
  exists y. repeat split; try easy. intros N. assert (1 <= IZR digit) by (apply IZR_le; lia). lra.
Qed.

Lemma rough_size_positive a : well_formed a -> (0 < count a)%Z -> forall position x,
  0 <= x <= bpow radix2 33 -> ((end_of a <= position)%Z -> 1 <= x) ->
  exists y, rough_size a position (Finite x false) = Finite y false /\ 1 <= y.
Proof.
  intros W C position. induction position as [i | i ? IH] using (up_to (end_of a)); intros x X Last;
    rewrite rough_size_equation; by_comparisons; try lia; [eauto |].
  destruct (rough_step x (digit_at a i) X) as (y & -> & Y & Top).
  { apply (digit_at_digits a i (i + 1) W). lia. }
  apply IH; [easy |]. intros. apply Top. unfold digit_at, end_of, get in *.
  replace (i - lowest a)%Z with (count a - 1)%Z by lia. by_comparisons; try lia. now apply W.
Qed.

Lemma rough_of_special a : well_formed a -> count a = 0%Z -> rough_fraction a = value_of_view a.
Proof.
  intros W C. unfold rough_fraction. rewrite rough_size_equation, C. cbn [Z.ltb Z.compare andb].
  destruct (shape_of a W); try lia; case negative; try easy; unfold double_of_bits;
    change (significand_in 0) with 0%Z; rewrite Rmult_0_l; cbn; f_equal; lra.
Qed.

Lemma rough_of_other a : well_formed a -> (0 < count a)%Z ->
  exists y, rough_fraction a = Finite y (negative a) /\ y <> 0.
Proof.
  intros W C. unfold rough_fraction. destruct (shape_of a W); try lia.
  unfold double_of_bits at 1 2. change (significand_in 0) with 0%Z. rewrite Rmult_0_l.
  destruct (rough_size_positive a W C (end_of a - 3) 0) as (y & E & ?); [cbn; lra | lia |].
  change (rough_size _ _ _) with (rough_size a (end_of a - 3) (Finite 0 false)). rewrite E.
  case negative; eexists; (split; [easy | lra]).
Qed.

Lemma special_quotient F top bottom : well_formed top -> well_formed bottom ->
  count top = 0%Z \/ count bottom = 0%Z ->
  cast_to F (round_to Binary64 (v_div (rough_fraction top) (rough_fraction bottom))) =
  round_to F (v_div (value_of_view top) (value_of_view bottom)).
Proof.
  intros T B Special. set (q := v_div (value_of_view _) _).
  enough (v_div (rough_fraction top) (rough_fraction bottom) = q /\ is_special q = true) as [-> S]
    by (destruct F; cbn [cast_to]; now rewrite !(round_special _ q S)).
  assert (Other : forall s x, 0 < x -> Req_bool (cond_Ropp s x) 0 = false)
    by (intros [] ? ?; apply Req_bool_false; cbn; lra).
  subst q. generalize (rough_of_special top T) (rough_of_other top T).
  generalize (rough_of_special bottom B) (rough_of_other bottom B).
  destruct (shape_of top T), (shape_of bottom B); try lia; intros B0 B1 T0 T1;
    first [rewrite B0 by assumption |
           destruct (B1 ltac:(assumption)) as (? & -> & ?%Req_bool_false)];
    first [rewrite T0 by assumption |
           destruct (T1 ltac:(assumption)) as (? & -> & ?%Req_bool_false)];
    cbn [v_div]; rewrite ?Other, ?(Req_bool_true 0 0) by easy;
    repeat match goal with N : Req_bool _ 0 = false |- _ => rewrite N; clear N end;
    unfold Rdiv; rewrite ?Rmult_0_l; cbn [is_special]; now rewrite ?(Req_bool_true 0 0).
Qed.

Lemma without_sign_value a : well_formed a -> (0 < count a)%Z ->
  well_formed (without_sign a) /\ value_of_view (without_sign a) = Finite (size_of a) false.
Proof.
  intros W C. destruct (is_trimmed a W C) as [K _]. unfold without_sign.
  destruct (negative a) eqn:Sign; (split; [now destruct W |]);
    unfold value_of_view, is_finite_view, digits_value; cbn [kind negative negated];
      now rewrite K, Sign.
Qed.

Lemma against_midpoint_right top bottom midpoint room : well_formed top -> well_formed bottom ->
  (0 < count top)%Z -> (0 < count bottom)%Z -> digits_ok midpoint ->
  (against_midpoint top bottom midpoint room ?= 0)%Z =
  Rcompare (size_of top / size_of bottom) (digits_value midpoint).
Proof.
  intros T B Ct Cb M. pose proof (size_positive _ B Cb).
  destruct (without_sign_value _ T Ct) as [Wt Vt], (without_sign_value _ B Cb) as [Wb Vb].
  destruct (multiply_exact _ _ room (proj1 M) Wb) as (Wp & Vp & _). unfold against_midpoint.
  rewrite compare_exact, Vp, Vt, Vb, (ok_value _ M) by easy. cbn [v_mul].
  rewrite order_of_finite, <- (Rcompare_mult_r (size_of bottom) (_ / _)) by easy.
  replace (_ / _ * _) with (size_of top) by (field; lra). unfold real_order. now case Rcompare.
Qed.

Lemma searched_right F top bottom : well_formed top -> well_formed bottom ->
  (0 < count top)%Z -> (0 < count bottom)%Z ->
  searched F top bottom = round_to F (Finite (size_of top / size_of bottom) false).
Proof.
  intros T B Ct Cb. unfold searched.
  rewrite (search_nearest_right F _ (size_of top / size_of bottom)); try easy.
  - apply Rlt_le, Rdiv_lt_0_compat; now apply size_positive.
  - intros midpoint bits _ [M <-]. symmetry. now apply against_midpoint_right.
Qed.

Lemma one_value a : well_formed a -> is_one a = true -> value_of_view a = whole 1.
Proof.
  unfold is_one, get. rewrite !andb_true_iff, !Z.eqb_eq, negb_true_iff. intros W [[[C L] D] S].
  destruct (shape_of a W); try lia. unfold size_of.
  rewrite S, C, L, worth_first, worth_none, D by easy.
  unfold whole, weight. cbn. f_equal. ring.
Qed.

Lemma over_one x : v_div x (whole 1) = x.
Proof.
  destruct x; cbn; rewrite ?Req_bool_false, ?xorb_false_r by lra; try easy. f_equal. field.
Qed.

Theorem nearest_quotient_right F top bottom : well_formed top -> well_formed bottom ->
  nearest_quotient F top bottom = round_to F (v_div (value_of_view top) (value_of_view bottom)).
Proof.
  intros T B. pose proof (count_natural _ T). pose proof (count_natural _ B).
  unfold nearest_quotient.
  destruct (_ && _) eqn:Plain; [| destruct (_ || _) eqn:Special].
  - rewrite !andb_true_iff in Plain. destruct Plain as [[Some One] Normal].
    rewrite (one_value bottom), over_one, nearest_normal_right by (easy || lia).
    destruct (shape_of top T); easy || lia.
  - rewrite special_quotient by (easy || lia). now case round_to.
  - rewrite searched_right by (easy || lia). clear Plain.
    destruct (shape_of top T), (shape_of bottom B); try lia. cbn [v_div].
    rewrite Req_bool_false by (case negative; cbn; lra).
    replace (cond_Ropp _ _ / _) with (cond_Ropp (xorb (negative top) (negative bottom))
      (size_of top / size_of bottom)) by (destruct (negative top), (negative bottom); cbn; field;
        lra).
    case xorb; [| easy]. cbn [round_to cond_Ropp]. rewrite nearest_opp, Rabs_Ropp.
    now case Rlt_bool.
Qed.

Theorem divided_by_right F h divisor room divisor_room :
  are_few (terms_of h) -> are_few (terms_of divisor) ->
  nearest_quotient F (sum_view (state_of h) room) (sum_view (state_of divisor) divisor_room) =
  round_to F (v_div (sum_of (terms_of h)) (sum_of (terms_of divisor))).
Proof.
  intros (T & <- & _)%(accumulator_exact _ room) (B & <- & _)%(accumulator_exact _ divisor_room).
  now apply nearest_quotient_right.
Qed.

Theorem rounded_right F h room : are_few (terms_of h) ->
  nearest_quotient F (sum_view (state_of h) room) digits_one = round_to F (sum_of (terms_of h)).
Proof.
  intros (T & <- & _)%(accumulator_exact _ room). destruct digits_one_correct as [[W _] _].
  now rewrite nearest_quotient_right, (one_value digits_one), over_one.
Qed.
