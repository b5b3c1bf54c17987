(* src/exact/rounding.hpp: from any guess without a sign bit, the search ends, overflows no integer
   and returns the correctly rounded number. *)
From Coq Require Import Reals ZArith Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Machine Claims Ending ExactNumbers Midpoints.
Open Scope Z_scope.

Definition in_64_bits (n : Z) : option Z :=
  if (- 2 ^ 63 <=? n) && (n <? 2 ^ 63) then Some n else None.

Definition is_unsigned (a : value) : Prop := is_consistent a /\ sign_of a = false.

Definition is_greater (order : comparison) := match order with Gt => true | _ => false end.
Definition is_equal (order : comparison) := match order with Eq => true | _ => false end.

(* The four calls of `is_beyond`, and the variables as one of them is made for `bits`. *)
Inductive call_site := AtGuess | Rising | Falling | Halving.
Inductive question := Ask (site : call_site) (bits low high stride : Z).

Section Search.
Context {numbers : exact_numbers}.
Variables (F : format) (compare_with : number -> option comparison).
Notation last := (last_bits F).

Definition is_beyond (bits : Z) : option bool :=
  if bits <? 0 then Some true else if last <? bits then Some false else
  before_last <- in_64_bits (last - 1) ;;
  let lower := Z.min bits before_last in
  upper <- in_64_bits (lower + 1) ;;
  above <- of_bits F upper ;; below <- of_bits F lower ;; here <- of_bits F bits ;;
  let gap := number_of (round_to F (v_sub above below)) in
  let half := number_of (v_const 1 (-1)) in
  order <- compare_with (number_sum (number_of here) (number_product gap half)) ;;
  Some (is_greater order || is_equal order && (Z.rem bits 2 =? 1)).

Definition first_question (guess : value) : option question :=
  largest <- of_bits F last ;;
  high <- (if v_less guess largest then bits_of F (narrowed F guess) else Some last) ;;
  low <- in_64_bits (high - 1) ;; Some (Ask AtGuess high low high 1).

Definition longer (stride most : Z) : option Z :=
  doubled <- in_64_bits (Z.min stride (Z.quot most 2) * 2) ;; in_64_bits (doubled + 1).

Definition halve (low high stride : Z) : option (turn question value) :=
  width <- in_64_bits (high - low) ;;
  if 1 <? width then
    middle <- in_64_bits (low + Z.quot width 2) ;; Some (Again (Ask Halving middle low high stride))
  else result <- of_bits F high ;; Some (Done result).

Definition answered '(Ask site bits low high stride) (beyond : bool) :=
  match site, beyond with
  | AtGuess, true =>
      next <- in_64_bits (high + 1) ;; Some (Again (Ask Rising next high next stride))
  | AtGuess, false => Some (Again (Ask Falling low low high stride))
  | Rising, true =>
      most <- in_64_bits (last - high) ;; stride <- longer stride most ;;
      next <- in_64_bits (high + stride) ;; Some (Again (Ask Rising next high next stride))
  | Falling, false =>
      stride <- longer stride low ;;
      next <- in_64_bits (low - stride) ;; Some (Again (Ask Falling next next low stride))
  | Rising, false | Falling, true => halve low high stride
  | Halving, true => halve bits high stride
  | Halving, false => halve low bits stride
  end.

Definition search_turn (q : question) :=
  let '(Ask _ bits _ _ _) := q in beyond <- is_beyond bits ;; answered q beyond.

Definition search_nearest (guess : value) : option value :=
  first <- first_question guess ;; turns search_turn (S (Z.to_nat (2 * last + 5))) first.

Lemma last_fits : 0 < last < 2 ^ 63 - 2.
Proof. now destruct F. Qed.

Lemma fits n : - 2 ^ 63 <= n < 2 ^ 63 -> in_64_bits n = Some n.
Proof. intros [L%Z.leb_le U%Z.ltb_lt]. unfold in_64_bits. now rewrite L, U. Qed.

Ltac run_integers := repeat
  match goal with |- context [in_64_bits ?n] =>
    rewrite (fits n) by (Z.quot_rem_to_equations; lia); cbn [bind] end.

Variable x : R.
Hypothesis x_unsigned : (0 <= x)%R.
Hypothesis compares : forall midpoint bits, 0 <= bits ->
  is_worth midpoint (midpoint_above F bits) ->
  ends_with (compare_with midpoint) (eq (Rcompare x (midpoint_above F bits))).

Lemma in_format_worth u : is_in F (Finite u false) -> is_worth (number_of (Finite u false)) u.
Proof. intros. apply double_worth. destruct F; auto using float_is_double. Qed.

Lemma half_worth : is_worth (number_of (v_const 1 (-1))) (/ 2).
Proof.
  replace (v_const 1 (-1)) with (Finite (/ 2) false) by (unfold v_const; cbn; f_equal; lra).
  apply double_worth. change (/ 2)%R with (bpow radix2 (-1)).
  repeat split; [apply bpow_ge_0 | now apply generic_format_FLT_bpow |].
  rewrite Rabs_pos_eq by apply bpow_ge_0. now apply bpow_lt.
Qed.

Lemma is_beyond_right bits : is_beyond bits = Some (lies_beyond F x bits).
Proof.
  unfold is_beyond, lies_beyond. do 2 (case Z.ltb_spec; [easy | intro]).
  pose proof last_fits. run_integers. rewrite !of_finite_bits by lia. cbn [bind].
  assert (Gap : gap_above F (Z.min bits (last - 1)) = gap_above F bits).
  { destruct (Z.eq_dec bits last) as [-> |]; [rewrite <- last_gap |]; f_equal; lia. }
  rewrite size_next, Gap by lia. pose proof (gap_positive F bits).
  replace (v_sub _ _) with (Finite (gap_above F bits) false)
    by (cbn; unfold signed; rewrite Rcompare_Gt by lra; f_equal; ring).
  rewrite round_in_format by now apply gap_is_in.
  rewrite (ends_equal _ (Rcompare x (midpoint_above F bits))).
  - unfold rounds_above. rewrite Z.rem_mod_nonneg, Zmod_odd by easy.
    now case Rcompare; [case Z.odd | |].
  - apply compares; [easy |]. apply sum_worth, product_worth, half_worth; apply in_format_worth;
      [now apply size_is_in | now apply gap_is_in].
Qed.

Notation beyond := (lies_beyond F x).

Lemma beyond_range bits : if beyond bits then bits <= last else 0 <= bits.
Proof.
  pose proof last_fits. unfold lies_beyond. do 2 (case Z.ltb_spec; [lia |]). now case rounds_above.
Qed.

Definition is_on_course (n : Z) '(Ask site bits low high stride) : Prop :=
  -1 <= low < high /\ high <= last + 1 /\ 0 < stride /\
  match site with
  | AtGuess => bits = high /\ high <= last /\ 2 * last + 5 <= n
  | Rising => bits = high /\ beyond low = true /\ 2 * last + 4 - high <= n
  | Falling => bits = low /\ beyond high = false /\ last + 4 + low <= n
  | Halving => low < bits < high /\ beyond low = true /\ beyond high = false /\ high - low <= n
  end.

Definition goes_on n (t : turn question value) : Prop :=
  match t with Again q => is_on_course n q | Done r => round_to F (Finite x false) = r end.

Lemma halve_right n low high stride : -1 <= low < high -> high <= last + 1 -> 0 < stride ->
  beyond low = true -> beyond high = false -> high - low <= n ->
  ends_with (halve low high stride) (goes_on n).
Proof.
  intros. pose proof last_fits. unfold halve. run_integers. case Z.ltb_spec; intros.
  - cbn. repeat split; try assumption; Z.quot_rem_to_equations; lia.
  - rewrite (between_midpoints F x); try easy. now replace (high - 1) with low by lia.
Qed.

Lemma longer_right stride most : 0 < stride -> 0 <= most <= last ->
  ends_with (longer stride most) (fun next => 0 < next <= most + 1).
Proof.
  intros. pose proof last_fits. unfold longer. run_integers. cbn [ends_with].
  Z.quot_rem_to_equations. lia.
Qed.

Lemma search_turn_right n q : is_on_course n q ->
  0 <= n /\ ends_with (search_turn q) (goes_on (n - 1)).
Proof.
  destruct q as [site bits low high stride]. intros (Low & High & Stride & Course).
  pose proof last_fits. split; [destruct site; lia |].
  unfold search_turn. rewrite is_beyond_right. pose proof (beyond_range bits) as Range.
  destruct site, (beyond bits) eqn:Answer; cbn [bind answered];
    decompose [and] Course; clear Course; try subst bits.
  4, 5, 7, 8: apply halve_right; trivial; lia.
  3: run_integers.
  3, 4: eapply ends_bind; [apply longer_right; lia | cbv beta; intros].
  1, 3, 4: run_integers.
  all: cbn [ends_with goes_on is_on_course]; rewrite ?Answer; repeat split; lia.
Qed.

Lemma guess_has_bits guess : is_unsigned guess ->
  v_less guess (Finite (size_at F last) false) = true ->
  ends_with (bits_of F (narrowed F guess)) (fun bits => 0 <= bits <= last).
Proof.
  intros [Consistent Sign]. destruct guess as [| s | g s]; cbn in Sign; subst; try easy.
  cbn [v_less]. case Rlt_bool_spec; [intros Below _ | easy]. pose proof last_fits.
  destruct (size_is_in F last) as (_ & Format & Top); [lia |].
  assert (Small : forall u, (0 <= u <= size_at F last)%R ->
                            (Rabs u < bpow radix2 (top_exponent F))%R)
    by (intros u ?; revert Top; rewrite !Rabs_pos_eq; lra).
  assert (narrowed F (Finite g false) = Finite g false \/
          narrowed F (Finite g false) = round_to F (Finite g false)) as [-> | ->]
    by (destruct F; auto); [apply bits_of_right, Small; easy || (split; [easy | lra]) |].
  assert (Rounded : (0 <= nearest_in F g <= size_at F last)%R).
  { split; [rewrite <- (nearest_0 F); now apply nearest_le |].
    apply round_le_generic; auto with typeclass_instances. lra. }
  cbn [round_to]. rewrite Rlt_bool_true by auto. now apply bits_of_right, Small.
Qed.

Theorem search_nearest_right guess : is_unsigned guess ->
  search_nearest guess = Some (round_to F (Finite x false)).
Proof.
  intros Guess. pose proof last_fits.
  apply ends_equal, ends_bind with (is_on_course (2 * last + 5)).
  - unfold first_question. rewrite of_finite_bits by lia. cbn [bind].
    apply ends_bind with (fun high => 0 <= high <= last).
    + destruct (v_less _ _) eqn:Below; [now apply guess_has_bits | cbn; lia].
    + intros. run_integers. cbn [ends_with is_on_course]. lia.
  - apply turns_end, search_turn_right.
Qed.

End Search.
